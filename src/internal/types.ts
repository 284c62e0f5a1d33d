/**
 * `T` as an argument: each optional key may also be given as `undefined`. That makes a difference
 * only under TypeScript's `exactOptionalPropertyTypes`.
 */
export type WithUndefined<T> = {
  [Key in keyof T]: undefined extends T[Key] ? T[Key] | undefined : T[Key];
};
