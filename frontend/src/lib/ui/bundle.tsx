import { signal } from "@preact/signals";
import type { ComponentProps, ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { type BundleName, withItsUses } from "../bundles";
import { keepTrying } from "../device/retry";
import { addWords } from "../i18n";
import { Loading, type StandInProps } from "./loading";

type PropsOf<Part> = Part extends FunctionComponent<infer _> ? ComponentProps<Part> : never;

/** One of the bundles that are fetched later. `load` imports its entry. */
export function bundle<Parts>(name: BundleName, load: () => Promise<Parts>) {
  const parts = signal<Parts | undefined>(undefined);
  const failed = signal(false);

  async function fetch(): Promise<void> {
    const [module, worded] = await Promise.all([load().catch(() => {}), addWords(withItsUses(name))]);
    if (module && worded) parts.value = module;
    else failed.value = true;
  }

  /** Its exports, once they are here with their words. It keeps trying for as long as they are `wanted`. */
  function useParts(wanted = true): Parts | undefined {
    const due = wanted && !parts.value;
    useEffect(() => {
      if (!due) return;
      void fetch();
      return keepTrying(fetch);
    }, [due]);
    return parts.value;
  }

  /** One of its components. Drawing it fetches the bundle, and `StandIn` shows meanwhile. */
  function part<Name extends keyof Parts>(key: Name, StandIn: ComponentType<StandInProps> = Loading) {
    return (props: PropsOf<Parts[Name]> & object) => {
      const Part = useParts()?.[key] as ComponentType | undefined;
      return Part ? <Part {...props} /> : <StandIn {...props} failed={failed.value} />;
    };
  }

  return { fetch, useParts, part };
}
