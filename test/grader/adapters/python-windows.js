// Makes Python look as it does on Windows, where the adapter and the launcher could tell.
import { dirname, join } from 'node:path';
import { folder, write } from '../../support/cli.js';

/** Python runs this as it starts. Its job object applies the limit that it is given, as Windows would. */
const START_UP = `
import ctypes, resource, signal, struct, subprocess, sys, types

class Kernel:
    def CreateJobObjectW(self, attributes, name):
        return 44

    def SetInformationJobObject(self, job, kind, limits, size):
        flags, self.limit = struct.unpack("16xI92xQ24x", ctypes.string_at(limits, size))
        assert (job.value, kind, flags) == (44, 9, 0x100)

    def AssignProcessToJobObject(self, job, process):
        assert (job.value, ctypes.c_ssize_t(process.value).value) == (44, -1)
        resource.setrlimit(resource.RLIMIT_DATA, (self.limit, self.limit))

ctypes.windll = types.SimpleNamespace(kernel32=Kernel())
del signal.setitimer, signal.pthread_kill, signal.SIGALRM, signal.SIGPROF
sys.modules["resource"] = None
sys.modules["msvcrt"] = types.SimpleNamespace(getch=lambda: b"q")
`;

/** Variables for Python's environment. */
export const LIKE_WINDOWS = {
  PYTHONPATH: dirname(join(folder, write('like-windows/sitecustomize.py', START_UP))),
};
