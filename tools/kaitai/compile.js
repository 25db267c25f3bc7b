// Usage: node compile.js LANGUAGE FILE.ksy...
// Prints one JSON object that maps each output file's name to its text.
const fs = require("fs");
const path = require("path");
const yaml = require("js-yaml");
const compiler = require("kaitai-struct-compiler");

const load = (file) => yaml.load(fs.readFileSync(file, "utf8"), { filename: file });

async function main(language, ...files) {
  const outputs = {};
  for (const file of files) {
    const importer = { importYaml: async (name) => load(path.join(path.dirname(file), name + ".ksy")) };
    Object.assign(outputs, await compiler.compile(language, load(file), importer, false));
  }
  process.stdout.write(JSON.stringify(outputs));
}

main(...process.argv.slice(2)).catch((error) => {
  console.error(String(error));
  process.exitCode = 1;
});
