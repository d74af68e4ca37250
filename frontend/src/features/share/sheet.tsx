import { useEffect, useState } from "preact/hooks";
import { useFileAddress } from "../../lib/device/file-address";
import { inWebView } from "../../lib/device/web-view";
import { isWebKit } from "../../lib/device/webkit";
import { t } from "../../lib/i18n";
import type { State } from "../../lib/protocol";
import { SAVE, SHARE } from "../../lib/ui/arrows";
import { Button } from "../../lib/ui/button";
import { CHAT, Icon } from "../../lib/ui/icon";
import { Sheet } from "../../lib/ui/sheet";
import { toast } from "../../lib/ui/toast";
import { currentSession } from "../../room/enter";
import { ToChrome } from "../moving/to-chrome";
import { drawPicture } from "./picture";
import { asMessage, matchPoster, type Poster } from "./poster";
import "./share.css";

const FILE_NAME = "badam-satti.jpg";

/** The standings of the match. */
export function SharePicture({ state, onClose }: { state: State; onClose: () => void }) {
  return <SharePoster title={t("share.share_result")} make={() => matchPoster(state)} onClose={onClose} />;
}

/** Only for an online room, since a game on this device would be left behind. */
function SaveInChrome() {
  const [open, setOpen] = useState(false);
  const session = currentSession.value;
  const state = session?.state.value;
  if (!session || !state) return null;
  return (
    <>
      <Button look="quiet" name="save-in-chrome" onClick={() => setOpen(true)}>
        {t("in_app.save_in_chrome")}
      </Button>
      {open && <ToChrome session={session} state={state} onClose={() => setOpen(false)} />}
    </>
  );
}

interface Props {
  title: string;
  /** Called once, so that the picture does not change under a finger. */
  make: () => Poster;
  onClose: () => void;
}

/** The picture is made before the tap that shares it, since a browser shares only straight after a tap. */
export function SharePoster({ title, make, onClose }: Props) {
  const [poster] = useState(make);
  const [file, setFile] = useState<File>();
  const address = useFileAddress(file);
  const message = asMessage(poster);
  useEffect(() => {
    void drawPicture(poster).then(
      (blob) => blob && setFile(new File([blob], FILE_NAME, { type: blob.type })),
    );
  }, [poster]);

  const saves = !inWebView();
  // Plain HTTP, and most desktop browsers, cannot share a file.
  const shareable = file && navigator.canShare?.({ files: [file] }) ? file : undefined;

  function share(picture: File): void {
    // Given both, an iPhone may hand WhatsApp the text alone.
    navigator.share({ files: [picture], ...(!isWebKit() && { text: message }) }).catch((error: Error) => {
      if (error.name !== "AbortError") toast(t("share.share_failed"));
    });
  }

  return (
    <Sheet title={title} onClose={onClose}>
      <div class="share">
        <div class="share-picture">{address && <img src={address} alt={message} />}</div>
        <div class="ui-stack">
          {shareable && (
            <Button look="primary" name="share-picture" icon={SHARE} onClick={() => share(shareable)}>
              {t("share.share_picture")}
            </Button>
          )}
          {address && saves && (
            <a class={shareable ? "button" : "button primary"} href={address} download={FILE_NAME}>
              <Icon path={SAVE} />
              {t("share.save_picture")}
            </a>
          )}
          {!(saves || shareable) && <p class="ui-centred">{t("in_app.screenshot")}</p>}
          <a
            class={saves || shareable ? "button" : "button primary"}
            href={`https://wa.me/?text=${encodeURIComponent(message)}`}
            target="_blank"
            rel="noreferrer"
          >
            <Icon path={CHAT} />
            {t("share.share_text")}
          </a>
          {!saves && <SaveInChrome />}
        </div>
      </div>
    </Sheet>
  );
}
