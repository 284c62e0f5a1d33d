// This has a file of its own, so that the solver can import it without bundling any variant.

/** The name of the variant that a `Match` makes from plain rules. */
export const PLAIN_RULES = 'rules';
