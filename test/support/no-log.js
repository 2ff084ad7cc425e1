// Preloaded into the action where a step prints more than a test can hold. The log is written to nowhere.
process.stdout._write = (_chunk, _encoding, done) => done();
process.stdout._writev = (_chunks, done) => done();
