// Usage: node compile.js COMPILER_FOLDER < {"language": ..., "root": schema, "schemas": {name: schema}}
// Prints one JSON object that maps each output file's name to its text.
const compiler = require(process.argv[2]);

async function main() {
  const chunks = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  const { language, root, schemas } = JSON.parse(Buffer.concat(chunks));
  const importer = { importYaml: async (name) => schemas[name] };
  process.stdout.write(JSON.stringify(await compiler.compile(language, root, importer, false)));
}

main().catch((error) => {
  console.error(String(error));
  process.exitCode = 1;
});
