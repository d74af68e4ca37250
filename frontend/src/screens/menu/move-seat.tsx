import { CopyLink, QrCode } from "../../features/invite/invite";
import { SeatOffer } from "../../features/moving/seat-offer";
import { chromeLink, inWebView } from "../../lib/device/web-view";
import { t } from "../../lib/i18n";
import type { RoomProps } from "../../room/slots";

export function MoveSeat(room: RoomProps) {
  return (
    <SeatOffer {...room}>
      {(link) => (
        <>
          <p>{t("menu.move_seat_how")}</p>
          {inWebView() && (
            <a class="button" href={chromeLink(link)}>
              {t("vouching.open_chrome")}
            </a>
          )}
          <QrCode link={link} />
          <CopyLink link={link} />
          <p class="ui-muted">{t("menu.move_seat_private")}</p>
        </>
      )}
    </SeatOffer>
  );
}
