export const EXIT_DONE = 0;
export const EXIT_BELOW_MINIMUM = 1;
export const EXIT_WRONG_INPUT = 2;
export const EXIT_GRADER_FAILED = 3;
