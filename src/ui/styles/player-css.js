// The build puts the text itself in the library's copy of this file, which so needs no bundler.
export { default } from './player.css?inline';
