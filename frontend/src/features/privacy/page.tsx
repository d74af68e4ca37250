import { t } from "../../lib/i18n";

const TOPICS = ["calls", "kept", "long", "who", "browser"] as const;

/** docs/run/limits.md gives the grounds for each part. Change the two together. */
export function PrivacyPage() {
  return (
    <>
      <p>{t("privacy.intro")}</p>
      {TOPICS.map((topic) => (
        <section key={topic} data-privacy={topic}>
          <h3>{t(`privacy.${topic}`)}</h3>
          <p>{t(`privacy.${topic}_text`)}</p>
        </section>
      ))}
      <a class="button quiet" href="/licences.txt" target="_blank" rel="noreferrer">
        {t("privacy.licences")}
      </a>
    </>
  );
}
