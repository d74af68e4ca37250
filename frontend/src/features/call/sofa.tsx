import { useLayoutEffect, useState } from "preact/hooks";
import { hushed } from "../../lib/device/alerts";
import { t } from "../../lib/i18n";
import { Icon } from "../../lib/ui/icon";
import { Sheet } from "../../lib/ui/sheet";
import { Switch } from "../../lib/ui/switch";
import { act } from "../../room/act";
import { memberOf } from "../../room/members";
import type { RoomProps } from "../../room/slots";
import { SOFA } from "./icons";

/** For someone who hears the call through the phone beside them. */
export function SofaSwitch({ session, state }: RoomProps) {
  if (state.mode !== "door") return null;
  return (
    <Switch
      name="sofa"
      label={t("call.sofa")}
      on={!!memberOf(state, state.you)?.on_sofa}
      onChange={(sharing) => act(session, { action: "shareSofa", sharing })}
    />
  );
}

/** Stands in for Join call. This phone is silent for as long as it is drawn. */
export function SofaButton({ session, state }: RoomProps) {
  const [open, setOpen] = useState(false);
  useLayoutEffect(() => {
    hushed.value = true;
    return () => {
      hushed.value = false;
    };
  }, []);
  return (
    <>
      <button
        type="button"
        name="on-sofa"
        class="icon-button"
        aria-label={t("call.sofa")}
        onClick={() => setOpen(true)}
      >
        <Icon path={SOFA} />
      </button>
      {open && (
        <Sheet title={t("call.on_sofa")} onClose={() => setOpen(false)}>
          <p>{t("call.sofa_means")}</p>
          <SofaSwitch session={session} state={state} />
        </Sheet>
      )}
    </>
  );
}
