/** The date of today's level, which changes at midnight UTC for everyone. Other rules have none. */
export function levelDateOf(rules: string): string | undefined {
  return rules === 'daily' ? new Date().toISOString().slice(0, 10) : undefined;
}
