// What stands in for saving a file, inside an app whose browser saves none.
import { useState } from "preact/hooks";
import { copyText } from "../../lib/device/clipboard";
import { chromeLink } from "../../lib/device/web-view";
import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { Sheet } from "../../lib/ui/sheet";
import { toast } from "../../lib/ui/toast";
import type { RoomProps } from "../../room/slots";
import { CopyLink } from "../invite/invite";
import { SeatOffer } from "./seat-offer";

export function CopyText({ text }: { text: string }) {
  const copy = async () => toast(t((await copyText(text)) ? "in_app.copied" : "in_app.not_copied"));
  return (
    <Button name="copy-text" onClick={copy}>
      {t("in_app.copy")}
    </Button>
  );
}

/** An app may ignore the link, and the page cannot tell. So a tap also brings up the way that needs no help from it. */
function WayOut({ link }: { link: string }) {
  const [tried, setTried] = useState(false);
  return (
    <>
      <a class="button primary" href={chromeLink(link)} onClick={() => setTried(true)}>
        {t("vouching.open_chrome")}
      </a>
      {tried && (
        <>
          <p role="alert">{t("in_app.not_opened")}</p>
          <CopyLink link={link} />
          <p class="ui-muted">{t("menu.move_seat_private")}</p>
        </>
      )}
    </>
  );
}

/** `text` is what the file would have held, if it can be copied instead. */
export function ToChrome({ text, onClose, ...room }: RoomProps & { text?: string; onClose: () => void }) {
  return (
    <Sheet title={t("in_app.save_in_chrome")} onClose={onClose}>
      <p>{t("in_app.why_chrome")}</p>
      <SeatOffer {...room}>{(link) => <WayOut link={link} />}</SeatOffer>
      {text && <CopyText text={text} />}
    </Sheet>
  );
}
