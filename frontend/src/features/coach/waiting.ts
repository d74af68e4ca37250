import { t } from "../../lib/i18n";
import { DOWNLOAD_BYTES, loading } from "../engine/client";

export const MEGABYTES = Math.ceil(DOWNLOAD_BYTES / 1e6);

/** Why the coach has not answered yet. At an online table its engine may still have to be fetched. */
export function waitingText(): string {
  const now = loading.value;
  if (now.step === "failed") return t(`coach.failed_${now.failure}`);
  return now.step === "downloading"
    ? t("coach.fetching", { percent: Math.round(now.done * 100) })
    : t("coach.thinking");
}
