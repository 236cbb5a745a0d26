// What a game shows the collision inspector.
import { WALL, type World } from '../physics/index.js';

export type Role = 'paddle' | 'brick' | 'obstacle' | 'boundary';

export interface BodyName {
  /** Such as "paddle 1". It goes into file names. */
  name: string;
  role: Role;
}

export interface Inspection {
  world: World;
  /** It is not asked about the world's own walls. A body that it does not name is an obstacle. */
  nameBody(body: number): BodyName | undefined;
  /** For a game that moves its ball by hand: which events are bounces, and off what. */
  bounces?: Readonly<Record<string, Role>>;
}

export function nameOfBody(inspection: Inspection, body: number): BodyName {
  const [side] = Object.entries(WALL).find(([, wall]) => wall === body) ?? [];
  if (side !== undefined) return { name: `${side} wall`, role: 'boundary' };
  return inspection.nameBody(body) ?? { name: `body ${body}`, role: 'obstacle' };
}
