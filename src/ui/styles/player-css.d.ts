/** The text of player.css, with all that it imports. */
declare const css: string;
export default css;
