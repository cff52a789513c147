// Drafts: work that the browser keeps, each under a key of its own in localStorage.
//
// An example, a file or a link becomes a draft when it is first changed. All tabs share the
// storage, and two rules keep them from losing each other's work:
//
// - A tab writes over a draft only while that is still as the tab last saw it. Else it starts another.
// - A tab whose own changes were written over stores them again, as another draft.
//
// Each tab also keeps the work that it shows in sessionStorage, to open it again after a reload.

import { contentOf, parseWork, stemOf, type Work } from "./work.js";

const keyPrefix = "mapgen-draft-";
/** In localStorage, this is the one draft of release 1.1. */
const tabKey = "mapgen-playground";

export interface StoredDraft {
  key: string;
  work: Work;
  /** As Date.now() gives it; 0 if it is not known. */
  edited: number;
}

/** Undefined for a damaged draft, which is left as it is. */
function read(key: string): StoredDraft | undefined {
  try {
    const json = localStorage.getItem(key) ?? "";
    const { edited } = JSON.parse(json) as { edited?: unknown };
    return { key, work: parseWork(json), edited: typeof edited === "number" ? edited : 0 };
  } catch {
    return undefined;
  }
}

/** The one that was edited last comes first. */
export function storedDrafts(): StoredDraft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(keyPrefix) || key === tabKey)
      .flatMap((key) => read(key) ?? [])
      .sort((one, other) => other.edited - one.edited);
  } catch {
    return [];
  }
}

export function writeDraft({ key, work, edited }: StoredDraft): void {
  localStorage.setItem(key, JSON.stringify({ ...work, edited }));
}

export function deleteDraft({ key }: StoredDraft): void {
  localStorage.removeItem(key);
}

/** The name, with a number added if a draft has it already. */
export function freeName(name: string): string {
  const taken = new Set(storedDrafts().map(({ work }) => work.name));
  let free = name;
  for (let number = 2; taken.has(free); ++number) {
    free = `${stemOf(name).replace(/-\d$/, "")}-${number}.struct`;
  }
  return free;
}

/** Work that is open in this tab, or that Ctrl+Z can bring back. */
export class Draft {
  #work: Work;
  /** The key, and what this tab last read or wrote there. */
  #stored: StoredDraft | undefined;
  #isEditedHere = false;

  /** Work that is just as a stored draft is that draft. */
  constructor(work: Work) {
    const content = contentOf(work);
    this.#work = work;
    this.#stored = storedDrafts().find((it) => contentOf(it.work) === content);
  }

  /** This tab's work before it was reloaded, or in a new tab the draft that was edited last. */
  static latest(): Draft | undefined {
    try {
      const json = sessionStorage.getItem(tabKey) ?? "";
      const draft = new Draft(parseWork(json));
      draft.#isEditedHere = (JSON.parse(json) as { isEdited?: unknown }).isEdited === true;
      return draft;
    } catch {
      const [latest] = storedDrafts();
      return latest && new Draft(latest.work);
    }
  }

  get work(): Work {
    return this.#work;
  }

  /** Undefined if it was never stored, or has since been changed or deleted elsewhere. */
  get key(): string | undefined {
    const seen = this.#stored;
    const now = seen && read(seen.key);
    return now && contentOf(now.work) === contentOf(seen.work) ? seen.key : undefined;
  }

  /** Whether it has changes that were made here, and that no stored draft holds. */
  get isAtRisk(): boolean {
    if (!this.#isEditedHere) return false;
    return !this.key || !this.#stored || contentOf(this.#stored.work) !== contentOf(this.#work);
  }

  change(changes: Partial<Work>): void {
    const before = contentOf(this.#work);
    this.#work = { ...this.#work, ...changes };
    this.#isEditedHere ||= contentOf(this.#work) !== before;
  }

  /** Once the user has deleted it, only another change stores it again. */
  forgetIfDeleted(): void {
    if (!this.#stored || read(this.#stored.key)) return;
    this.#stored = undefined;
    this.#isEditedHere = false;
  }

  /** This may give it another name. Throws if the browser's storage is full or forbidden. */
  store(): void {
    try {
      if (this.#isEditedHere) this.#write();
    } finally {
      const json = JSON.stringify({ ...this.#work, isEdited: this.#isEditedHere });
      // Else, if this one does not fit, a reload would open an older text.
      sessionStorage.removeItem(tabKey);
      sessionStorage.setItem(tabKey, json);
    }
  }

  #write(): void {
    const { key } = this;
    const work = key ? this.#work : { ...this.#work, name: freeName(this.#work.name) };
    const newKey = (): string => keyPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
    // A page of release 1.1 that is still open would write over its key without looking.
    const stored = { key: key && key !== tabKey ? key : newKey(), work, edited: Date.now() };
    writeDraft(stored);
    if (key === tabKey) localStorage.removeItem(tabKey);
    this.#stored = stored;
    this.#work = work;
  }
}
