import { isHeld } from '../../../contract/channels.js';
import { fillBox } from '../../../contract/drawing.js';
import { wholeBetween } from '../../../contract/schemas.js';
import { channelNames } from '../channels.js';
import { defineMechanism } from '../mechanism.js';
import { outward } from '../paddles.js';
import { hasChange } from '../revisions.js';
import { flag, speed } from '../rows.js';
import { fireShot } from '../shots.js';

/** Each paddle fires every `ticks`, by itself or while its fire button is held. */
export const gun = defineMechanism(
  'gun',
  { ticks: wholeBetween(6, 1e6), speed, isAutomatic: flag },
  {
    onTick(state, { power, effect, name }, _, { inputs, emit }) {
      const isShared = !hasChange(state.setup, 'everyGunFires');
      if (isShared && state.powers.find((each) => each.power.kind === 'gun')?.effect !== effect)
        return;
      const barrel = isShared ? 'shared' : name;
      state.paddles.forEach((paddle, seat) => {
        const isFiring = power.isAutomatic ?? isHeld(inputs, channelNames(seat).fire);
        if (!isFiring || state.tick < (paddle.loadedAt[barrel] ?? 0)) return;
        paddle.loadedAt = { ...paddle.loadedAt, [barrel]: state.tick + power.ticks };
        fireShot(state, paddle, power.speed, emit);
      });
    },
    usesFire: true,
    appearance: {
      drawBehindPaddle(surface, { rules }, _box, x) {
        const y = rules.face - 4 + 2 * outward(rules);
        fillBox(surface, { x: x - 3, y, width: 6, height: 8 }, '#ffab5e');
      },
    },
  },
);
