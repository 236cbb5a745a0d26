// The bar above the field: the way back, the title, and the buttons.
import type { JSX } from 'preact';
import { isInPlay } from '../../player/screens.js';
import type { ReplaySource } from '../../player/sources/replay.js';
import { describeEnding } from '../../session/ending.js';
import { IconButton } from '../components/icon-button.js';
import type { LazyInspector } from '../inspector/lazy-inspector.js';
import type { ArduinoLink } from './arduino.js';
import type { Commands } from './commands.js';
import type { PlayerPage, View } from './player-page.js';

export interface BarProps {
  page: PlayerPage;
  view: View;
  commands: Commands;
  inspector: LazyInspector;
  arduino: ArduinoLink | undefined;
}

export function Bar(props: BarProps): JSX.Element {
  const { page, view, commands, inspector } = props;
  const { player, title, quit, saves } = page;
  const replay = view.screen.kind === 'replay' ? view.screen.source : undefined;
  const note = replay ? noteOn(replay) : player.mode.note;
  const back = replay ? (): void => player.send({ kind: 'back' }) : quit;
  return (
    <div class="carom-bar">
      {back && (
        <IconButton
          label={replay ? 'Close the replay' : 'Leave this game'}
          icon="back"
          onClick={back}
        />
      )}
      <h1>
        <span>{replay ? `${title}: replay` : title}</span> {note && <small>{note}</small>}
      </h1>
      <IconButton
        label={inspector.isOpen ? 'Close the inspector' : 'Inspect collisions'}
        icon="inspect"
        isDisabled={!inspector.canOpen}
        onClick={commands.toggleInspector}
      />
      <IconButton
        label={saves.isMuted ? 'Turn sound on' : 'Turn sound off'}
        icon={saves.isMuted ? 'muted' : 'sound'}
        onClick={commands.toggleSound}
      />
      {document.fullscreenEnabled && (
        <IconButton label="Full screen" icon="full" onClick={commands.toggleFullScreen} />
      )}
      {!replay && playButtons(props)}
    </div>
  );
}

function playButtons({ page: { player }, view, arduino }: BarProps): JSX.Element {
  return (
    <>
      {arduino && (
        <IconButton
          label={arduino.isReady ? 'The board is connected' : 'Connect a board'}
          icon="board"
          isActive={arduino.isReady}
          onClick={arduino.openMenu}
        />
      )}
      {player.mode.game.options.length > 0 && (
        <IconButton
          label="Change options"
          icon="options"
          onClick={() => player.send({ kind: 'open', overlay: { kind: 'options' } })}
        />
      )}
      <IconButton
        label="Pause"
        icon="pause"
        isDisabled={!isInPlay(view.screen)}
        onClick={() => player.send({ kind: 'pause' })}
      />
    </>
  );
}

function noteOn({ replay, verifier, isVerified }: ReplaySource): string | undefined {
  const facts = [
    // Who won is known only once the replay has been played through.
    isVerified && describeEnding(replay.result, verifier.ending),
    replay.practiceFrom !== undefined && 'practice',
  ].filter(Boolean);
  return facts.length > 0 ? `(${facts.join(', ')})` : undefined;
}
