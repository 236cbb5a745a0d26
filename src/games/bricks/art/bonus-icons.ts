import { CAMPAIGN_BONUSES, LBREAKOUT_BONUSES } from '../rules/bonuses.js';
import { iconOf, type Icons } from './icons.js';
import { PIBREAKER_ICONS } from './pibreaker-icons.js';

/** Every icon that there is, since the campaign has every power-up. */
export const BONUS_ICONS: Icons = {
  ...PIBREAKER_ICONS,
  ...CAMPAIGN_BONUSES,
  ...LBREAKOUT_BONUSES,
};

export function nameOfBonus(powerUp: string): string {
  return iconOf(BONUS_ICONS, powerUp).label;
}
