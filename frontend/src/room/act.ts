import { t } from "../lib/i18n";
import type { Problem } from "../lib/net/outbox";
import type { Ending, Session } from "../lib/net/session";
import { ADDED_RULES, type Command, type RulesView } from "../lib/protocol";
import { toast } from "../lib/ui/toast";

/** Any error code in plain words, even one from a later release. */
export function problemText(code: string, rules?: RulesView): string {
  const known = code as Problem | Ending;
  const least = rules?.fewest ?? ADDED_RULES.fewest;
  return t(`error.${known === "seat_moved" ? "moved" : known}`, { least }) || t("error.try_again");
}

/** Sends a command, and tells the person if it is refused. Resolves to whether it was accepted. */
export async function act(session: Session, command: Command): Promise<boolean> {
  const reply = await session.send(command);
  if (reply.type === "error" && session.status.peek() !== "ended")
    toast(problemText(reply.code, session.state.peek()?.rules));
  return reply.type !== "error";
}
