import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import type { Session } from "../../lib/net/session";
import { socketAddress } from "../../lib/net/socket";
import { COLOURS, MAX_NAME } from "../../lib/protocol";
import { Choice } from "../../lib/ui/choice";
import { Icon } from "../../lib/ui/icon";
import { TextField } from "../../lib/ui/text-field";
import { problemText } from "../../room/act";
import { Disc } from "../../room/faces/disc";
import { type Profile, savedProfile, saveProfile } from "../../room/memory";
import { FaceChooser } from "./face-chooser";

const SMILEY = "M8 9v1M16 9v1M7 15q5 5 10 0";

interface Props {
  submit: string;
  /** Who the room says that this browser is. It fills the form, unless something has been typed. */
  known?: Profile;
  /** The attempt that this form began, if any. */
  session: Session | null;
  /** For a profile that may not be this browser's own, as on a shared phone. It is then not kept. */
  labels?: { name: string; colour: string };
  /** `button` is the name of the button that was pressed. */
  onSubmit: (profile: Profile, button?: string) => void;
  children?: ComponentChildren;
  /** A second way to send the form. The two then come before the colours, to stay in sight under a room's people. */
  beside?: ComponentChildren;
}

/** Asks for a name, a colour and perhaps a face. The server judges the name, and its refusal is shown here. */
export function ProfileForm({ submit, known, session, labels, onSubmit, children, beside }: Props) {
  const [saved] = useState(savedProfile);
  const [changed, setChanged] = useState<Partial<Profile>>();
  const { name, colour, face } = { ...(known ?? saved), ...changed };
  const profile = { name, colour, face };
  const [choosing, setChoosing] = useState(false);
  useEffect(() => void socketAddress(), []);
  const ending = session?.ending.value;
  const busy = !!session && !ending;

  function send(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    if (!labels) saveProfile(profile);
    onSubmit(profile, (event.submitter as HTMLButtonElement | null)?.name);
  }

  const colours = (
    <Choice
      legend={labels?.colour ?? t("doorway.your_colour")}
      look="choice-swatches"
      value={profile.colour}
      onChange={(colour) => setChanged({ ...changed, colour })}
      options={COLOURS.map((colour) => [
        colour,
        <span key={colour} class={`avatar colour-${colour}`}>
          <span class="sr-only">{t(`colour.${colour}`)}</span>
        </span>,
      ])}
    />
  );
  return (
    <form class="ui-stack" onSubmit={send}>
      <div class="doorway-name">
        <label>
          <b>{labels?.name ?? t("doorway.your_name")}</b>
          <TextField
            kind="name"
            name="name"
            autocomplete="nickname"
            required
            value={name}
            onChange={(name) => setChanged({ ...changed, name })}
          />
        </label>
        <button
          type="button"
          class="icon-button"
          name="choose-face"
          aria-label={t("doorway.your_face")}
          onClick={() => setChoosing(true)}
        >
          <Disc colour={colour} face={face}>
            <Icon path={SMILEY} />
            <small>+</small>
          </Disc>
        </button>
      </div>
      {!beside && colours}
      {children}
      {ending && (
        <p class="ui-problem" role="alert">
          {ending === "bad_request" || ending === "too_large"
            ? t("doorway.bad_name", { most: MAX_NAME })
            : problemText(ending)}
        </p>
      )}
      <div class="doorway-send">
        <button type="submit" class="button primary" name="enter" aria-busy={busy}>
          {busy ? t("common.connecting") : submit}
        </button>
        {beside}
      </div>
      {busy && <p class="ui-muted ui-overdue">{t("error.no_connection")}</p>}
      {beside && colours}
      {choosing && (
        <FaceChooser
          title={t("doorway.your_face")}
          profile={profile}
          onPick={(face) => setChanged({ ...changed, face })}
          onClose={() => setChoosing(false)}
        />
      )}
    </form>
  );
}
