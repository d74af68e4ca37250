import { useLayoutEffect } from "preact/hooks";
import { catchBack, goBack } from "../../lib/device/address";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { confirm, dismissQuestion } from "../../lib/ui/confirm";

/** At the table, Back asks first. And no question outlives the screen that it was asked on. */
export function useLeaving(session: Session, screen: string): void {
  useLayoutEffect(() => dismissQuestion, [screen]);
  useLayoutEffect(() => {
    async function ask(): Promise<void> {
      const text = session.online && t("shell.back_means");
      if (await confirm({ title: t("shell.back_ask"), text, yes: t("shell.back_yes") })) goBack();
    }
    return screen === "table" ? catchBack(ask, true) : undefined;
  }, [session, screen]);
}
