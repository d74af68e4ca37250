import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { confirm } from "../../lib/ui/confirm";
import { toast } from "../../lib/ui/toast";
import { act } from "../../room/act";
import type { RoomProps } from "../../room/slots";

/** What a browser that was vouched for must wait for, in place of the buttons that it would be refused. */
export function TooNew({ until }: { until: number }) {
  const date = new Date(until).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "long",
  });
  return <p class="ui-muted">{t("menu.too_new", { date })}</p>;
}

/** The browsers that are this person, once there is more than one. */
export function Browsers({ session, state: { browsers } }: RoomProps) {
  async function signOut() {
    const sure = await confirm({
      title: t("menu.sign_out_ask"),
      text: t("menu.sign_out_means"),
      yes: t("menu.sign_out_yes"),
    });
    if (sure && (await act(session, { action: "signOutOthers" }))) toast(t("menu.signed_out"));
  }
  return browsers ? (
    <section class="ui-stack">
      <h3>{t("menu.browsers", { count: browsers.count })}</h3>
      {browsers.new_until ? (
        <TooNew until={browsers.new_until} />
      ) : (
        <Button name="sign-out-others" onClick={signOut}>
          {t("menu.sign_out")}
        </Button>
      )}
    </section>
  ) : null;
}
