// The Java adapter's source code, which the build inlines as text.
//
// Builder compiles a submission: Selection chooses the files, Redirects and Guards rewrite them,
// and StandIns and Repairs make up for missing libraries. Adapter then runs the result: Lookup
// finds the callables, and Request calls them, through Arguments and Results.
import Adapter from './Adapter.java';
import Arguments from './Arguments.java';
import Builder from './Builder.java';
import Callable from './Callable.java';
import Compilation from './Compilation.java';
import Dependencies from './Dependencies.java';
import Edits from './Edits.java';
import Failures from './Failures.java';
import Glue from './Glue.java';
import Guard from './Guard.java';
import Guards from './Guards.java';
import Hooks from './Hooks.java';
import Hosts from './Hosts.java';
import Json from './Json.java';
import Lookup from './Lookup.java';
import Missing from './Missing.java';
import Overload from './Overload.java';
import Packages from './Packages.java';
import Problem from './Problem.java';
import Program from './Program.java';
import Redirects from './Redirects.java';
import Refusal from './Refusal.java';
import Repairs from './Repairs.java';
import Request from './Request.java';
import Results from './Results.java';
import Role from './Role.java';
import SeededRandom from './SeededRandom.java';
import Selection from './Selection.java';
import Source from './Source.java';
import StandIns from './StandIns.java';
import Stop from './Stop.java';
import Submission from './Submission.java';
import Syntax from './Syntax.java';
import Target from './Target.java';
import Usage from './Usage.java';

/** The text of each file, by the name of its class. */
export const SOURCES: Readonly<Record<string, string>> = {
  Adapter,
  Arguments,
  Builder,
  Callable,
  Compilation,
  Dependencies,
  Edits,
  Failures,
  Glue,
  Guard,
  Guards,
  Hooks,
  Hosts,
  Json,
  Lookup,
  Missing,
  Overload,
  Packages,
  Problem,
  Program,
  Redirects,
  Refusal,
  Repairs,
  Request,
  Results,
  Role,
  SeededRandom,
  Selection,
  Source,
  StandIns,
  Stop,
  Submission,
  Syntax,
  Target,
  Usage,
};
