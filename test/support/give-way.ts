import os from 'node:os';

// The editor's tests take one step at a time, so they get the cores first. Processes started from here inherit this.
os.setPriority(Math.max(os.getPriority(), 5));
