import { ProfileForm } from "../../features/doorway/profile-form";
import { t } from "../../lib/i18n";
import { act } from "../../room/act";
import { addressed, memberOf } from "../../room/members";
import { knownRoom, type Profile, saveProfile } from "../../room/memory";
import type { RoomProps } from "../../room/slots";
import { isUnnamed } from "../../room/unnamed";

/** Changes one's name, colour or face, by joining again as the same person. */
export function MyProfile({ session, state, onDone }: RoomProps & { onDone: () => void }) {
  const me = memberOf(state, state.you);

  async function change(profile: Profile): Promise<void> {
    if (!(await act(session, { action: "join", token: knownRoom(state.room)?.token ?? "", ...profile })))
      return;
    // A shared phone may be in a guest's hands.
    if (addressed(state)) saveProfile(profile);
    onDone();
  }

  const known = me && !session.online && isUnnamed(me.name) ? { ...me, name: "" } : me;
  const labels = { name: t("heading.name"), colour: t("menu.colour") };
  return (
    <ProfileForm submit={t("menu.save")} known={known} session={null} labels={labels} onSubmit={change} />
  );
}
