import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../lib/ui/button";
import { Sheet } from "../../lib/ui/sheet";
import "./note.css";

/** What to know before joining a call. The lobby is here before the privacy page is, so that is passed in. */
export function CallNote({ PrivacyPage }: { PrivacyPage: ComponentType }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="privacy-note">
      <p>{t("privacy.call_note")}</p>
      <Button look="quiet" name="privacy" onClick={() => setOpen(true)}>
        {t("common.privacy")}
      </Button>
      {open && (
        <Sheet title={t("common.privacy")} onClose={() => setOpen(false)}>
          <PrivacyPage />
        </Sheet>
      )}
    </div>
  );
}
