import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { Sheet } from "../../lib/ui/sheet";
import type { RoomProps } from "../../room/slots";
import { PrivacyPage } from "../privacy/page";
import { SofaSwitch } from "./sofa";

/** What to know before a browser's first call, since joining is what shows its address. */
export function FirstCall({
  onJoin,
  onClose,
  ...room
}: RoomProps & { onJoin: () => void; onClose: () => void }) {
  const [reading, setReading] = useState(false);
  return (
    <Sheet title={t("talk.join_call")} onClose={onClose}>
      <p>
        {t("call.not_recorded")} {t("call.shows_address")}
      </p>
      <Button look="primary" name="join-call" onClick={onJoin}>
        {t("talk.join_call")}
      </Button>
      <SofaSwitch {...room} />
      <Button look="quiet" name="privacy" onClick={() => setReading(true)}>
        {t("common.privacy")}
      </Button>
      {reading && (
        <Sheet title={t("common.privacy")} onClose={() => setReading(false)}>
          <PrivacyPage />
        </Sheet>
      )}
    </Sheet>
  );
}
