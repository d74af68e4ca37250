import { t } from "../lib/i18n";
import type { Session } from "../lib/net/session";
import { Icon, NO_SIGNAL } from "../lib/ui/icon";
import "./connection.css";

/** Says when the connection is down. It fades in late, so that a quick reconnection passes unnoticed. */
export function Connection({ session }: { session: Session }) {
  const status = session.status.value;
  return (
    <div role="status" data-connection={status}>
      {status === "reconnecting" && (
        <p class="connection-lost ui-banner">
          <Icon path={NO_SIGNAL} />
          {t("common.reconnecting")}
        </p>
      )}
    </div>
  );
}
