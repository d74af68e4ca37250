import { roomLink } from "../../lib/device/address";
import { copyText } from "../../lib/device/clipboard";
import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { CHAT, Icon, LINK } from "../../lib/ui/icon";
import { Qr } from "../../lib/ui/qr";
import { toast } from "../../lib/ui/toast";
import { spacedCode } from "../../room/code";
import "./invite.css";

export function CopyLink({ link }: { link: string }) {
  return (
    <Button
      name="copy"
      icon={LINK}
      onClick={async () => toast((await copyText(link)) ? t("invite.copied") : link)}
    >
      {t("invite.copy_link")}
    </Button>
  );
}

export function QrCode({ link }: { link: string }) {
  return (
    <div class="qr-frame" data-link={link}>
      <Qr text={link} label={t("invite.qr_code")} />
    </div>
  );
}

export function Invite({ room, withQr }: { room: string; withQr: boolean }) {
  const link = roomLink(room);
  const message = encodeURIComponent(`${t("invite.invitation")} ${link}`);
  return (
    <>
      <div class="button-row">
        <a class="button whatsapp" href={`https://wa.me/?text=${message}`} target="_blank" rel="noreferrer">
          <Icon path={CHAT} />
          WhatsApp
        </a>
        <CopyLink link={link} />
      </div>
      <p class="ui-centred">
        {t("invite.room_code")} <b class="invite-code">{spacedCode(room)}</b>
      </p>
      {withQr && <QrCode link={link} />}
    </>
  );
}
