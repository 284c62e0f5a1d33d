// The source of each module of the Python adapter, by its name. `main.py` is the place to start.
import callables from './callables.py';
import check from './check.py';
import enums from './enums.py';
import errors from './errors.py';
import finding from './finding.py';
import glue from './glue.py';
import importing from './importing.py';
import libraries from './libraries.py';
import loading from './loading.py';
import main from './main.py';
import names from './names.py';
import recovery from './recovery.py';
import seeding from './seeding.py';
import serving from './serving.py';
import signatures from './signatures.py';
import sources from './sources.py';
import standIns from './stand_ins.py';
import studentGlobals from './student_globals.py';
import surroundings from './surroundings.py';
import values from './values.py';

export const PYTHON_MODULES: Readonly<Record<string, string>> = {
  callables,
  check,
  enums,
  errors,
  finding,
  glue,
  importing,
  libraries,
  loading,
  main,
  names,
  recovery,
  seeding,
  serving,
  signatures,
  sources,
  stand_ins: standIns,
  student_globals: studentGlobals,
  surroundings,
  values,
};
