/** Where a host keeps things. Either call may fail: storage can be blocked, or full. */
export interface Store {
  get(key: string): Promise<unknown>;
  /** Reads and writes as one transaction, which is done whole or not at all. */
  update(key: string, change: (stored: unknown) => unknown): Promise<void>;
}
