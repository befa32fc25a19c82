// Loaded before a command, to stop it at an exact step of a write: FAULT is "<function of fs> <nth call> <what>".
const fs = process.getBuiltinModule('node:fs');

const [name, nth, what] = process.env.FAULT.split(' ');
const { openSync } = fs;
const real = fs[name];
const projectFiles = new Set();
let calls = 0;

// The command also keeps its compiled code, which is not what these tests are about.
const isInProject = (file) => projectFiles.has(file) || String(file).startsWith(process.env.FAULT_FOLDER);

fs.openSync = (file, ...rest) => {
  const descriptor = openSync(file, ...rest);
  projectFiles[isInProject(file) ? 'add' : 'delete'](descriptor);
  return descriptor;
};

fs[name] = (file, ...rest) => {
  if (!isInProject(file) || ++calls !== Number(nth)) return real(file, ...rest);
  if (name === 'writeFileSync') fs.writeSync(file, String(rest[0]).slice(0, 10));
  if (!what.startsWith('SIG')) throw Object.assign(new Error(what), { code: what });
  process.kill(process.pid, what);
  return real(file, ...rest);
};
