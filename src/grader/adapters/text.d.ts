// The build inlines the adapters as text.
declare module '*.py' {
  const source: string;
  export default source;
}
declare module '*.java' {
  const source: string;
  export default source;
}
declare module '*.cjs' {
  const source: string;
  export default source;
}
