// What a page has to say beside the game: news, which passes, and troubles, which stay.

/** News stays for long enough to be noticed, and then read slowly. */
const NEWS_MS = { least: 4000, perLetter: 50 };

export interface Notice {
  kind: 'news' | 'trouble';
  text: string;
}

/** A notice replaces any earlier one on its topic. By default, its text is its topic. */
export interface Notices {
  readonly shown: readonly Notice[];
  /** Tells news, which goes away by itself. */
  tell: (text: string, topic?: string) => void;
  /** Reports a trouble, which stays until it is dismissed or withdrawn. */
  notify: (text: string, topic?: string) => void;
  /** Takes back what was said on a topic, once the trouble is mended. */
  withdraw: (topic: string) => void;
  dismiss: () => void;
}

export function createNotices(onChange: () => void): Notices {
  const byTopic = new Map<string, Notice>();

  function withdraw(topic: string): void {
    if (byTopic.delete(topic)) onChange();
  }

  function post(notice: Notice, topic: string): void {
    byTopic.set(topic, notice);
    onChange();
  }

  return {
    get shown() {
      return [...byTopic.values()];
    },
    tell(text, topic = text) {
      const news: Notice = { kind: 'news', text };
      post(news, topic);
      setTimeout(
        () => byTopic.get(topic) === news && withdraw(topic),
        NEWS_MS.least + NEWS_MS.perLetter * text.length,
      );
    },
    notify: (text, topic = text) => post({ kind: 'trouble', text }, topic),
    withdraw,
    dismiss() {
      byTopic.clear();
      onChange();
    },
  };
}
