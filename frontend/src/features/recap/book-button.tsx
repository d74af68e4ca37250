import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { Button } from "../../lib/ui/button";
import { BOOK } from "../book/icon";
import type { Ended } from "./last-round";
import { openRecapSheet } from "./open";

export function BookButton({ session, ended }: { session: Session; ended: Ended }) {
  return session.online ? (
    <Button name="book" icon={BOOK} onClick={() => openRecapSheet(session, "book", ended)}>
      {t("common.book")}
    </Button>
  ) : null;
}
