declare module '*.woff2?subset' {
  const url: string;
  export default url;
}
