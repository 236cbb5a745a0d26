import type { Emit as EmitOf } from '../../contract/game.js';
import type { Brick } from './state.js';

type OfBall = 'serve' | 'paddle' | 'wall' | 'armour' | 'recall';
type OfDrop = 'catch' | 'curse' | 'hurt';
type OfBrick = 'shot' | 'blast' | 'bolt' | 'grow' | 'heal';
type OfRound = 'ball-lost' | 'life-lost' | 'lost' | 'level-cleared' | 'won';

export type BrickEvent =
  { kind: 'crack' | 'break'; subject: Brick } | { kind: OfBall | OfDrop | OfBrick | OfRound };

export type Emit = EmitOf<BrickEvent>;
