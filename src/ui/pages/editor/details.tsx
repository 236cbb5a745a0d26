// The words that go with a level, and the rules of its set.
import type { JSX } from 'preact';
import { findGame, findRuleSet } from '../../../catalogue/catalogue.js';
import {
  fitsRules,
  LONGEST_PAR,
  LONGEST_TITLE,
  RULE_SETS,
  WORLD_NAMES,
  type Level,
  type Rules,
} from '../../../catalogue/level-sets.js';
import { clamp } from '../../../contract/vectors.js';
import type { Draft } from './draft.js';

export function Details({ draft }: { draft: Draft }): JSX.Element {
  const { level, set } = draft;
  const { rules, levels } = set;
  const edit = (changes: Partial<Level>): void =>
    draft.changeLevel({ ...level, ...changes }, Object.keys(changes).join());
  const text = (label: string, name: 'title' | 'author' | 'note'): JSX.Element => (
    <label>
      {label}
      <input
        value={level[name] ?? ''}
        maxLength={LONGEST_TITLE}
        onInput={({ currentTarget }) => edit({ [name]: currentTarget.value })}
      />
    </label>
  );

  function changeRules(name: string): void {
    draft.changeRules(RULE_SETS.find((each) => each.name === name) ?? rules);
  }

  const option = (each: Rules): JSX.Element => (
    <option
      key={each.name}
      value={each.name}
      disabled={each !== rules && !levels.every((one) => fitsRules(one, each))}
    >
      {findRuleSet(findGame('bricks'), each.name).title}
    </option>
  );

  return (
    <div class="details">
      {text('Level’s title', 'title')}
      {text('Author', 'author')}
      <label>
        Rules of the set
        <select
          value={rules.name}
          onChange={({ currentTarget }) => changeRules(currentTarget.value)}
        >
          {RULE_SETS.filter(
            (each) => !findRuleSet(findGame('bricks'), each.name).isDaily || each === rules,
          ).map(option)}
        </select>
      </label>
      {rules.course && text('Hint', 'note')}
      {rules.theme === 'worlds' && (
        <>
          <label>
            World
            <select
              value={level.world ?? WORLD_NAMES[0]}
              onChange={({ currentTarget }) => edit({ world: currentTarget.value })}
            >
              {WORLD_NAMES.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
          <label>
            Seconds, for a star
            <input
              type="number"
              min={1}
              max={LONGEST_PAR}
              placeholder="by its bricks"
              value={level.par ?? ''}
              onInput={({ currentTarget }) =>
                edit({
                  par: clamp(Math.round(currentTarget.valueAsNumber), 0, LONGEST_PAR) || undefined,
                })
              }
            />
          </label>
        </>
      )}
    </div>
  );
}
