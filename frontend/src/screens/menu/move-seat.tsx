import { useEffect, useState } from "preact/hooks";
import { CopyLink, QrCode } from "../../features/invite/invite";
import { roomLink } from "../../lib/device/address";
import { randomHex } from "../../lib/device/random";
import { t } from "../../lib/i18n";
import type { Reply } from "../../lib/net/outbox";
import { problemText } from "../../room/act";
import type { RoomProps } from "../../room/slots";

/** The secret travels in the link's fragment, which no server or preview ever sees. */
export function MoveSeat({ session, state }: RoomProps) {
  const [secret] = useState(() => randomHex());
  const [reply, setReply] = useState<Reply>();
  useEffect(() => void session.send({ action: "offerSeat", secret }).then(setReply), [session, secret]);
  if (!reply) return <p role="status">{t("common.connecting")}</p>;
  if (reply.type === "error") {
    return (
      <p class="ui-problem" role="alert">
        {problemText(reply.code)}
      </p>
    );
  }
  const link = `${roomLink(state.room)}#seat=${secret}`;
  return (
    <>
      <p>{t("menu.move_seat_how")}</p>
      <QrCode link={link} />
      <CopyLink link={link} />
      <p class="ui-muted">{t("menu.move_seat_private")}</p>
    </>
  );
}
