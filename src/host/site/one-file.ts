/** A site as one HTML file, which asks nothing of any server. */
import { toBase64 } from '../../scenario/formats/base64.ts';
import { siteTag, titleTag } from './markup.ts';
import { contentsOf, type Files, type Publication, type Reader, readAll, readBuild } from './publication.ts';
import { PROGRAM_ELEMENT } from './site.ts';

const NOT_RUNNING =
  'Ecotone is loading. If this message stays, scripts are not allowed to run here, or the file is cut short: download it, and open it in a browser.';

/** What every such file holds. */
export interface OneFileParts {
  /** The page's markup, styles, code and worker as one script, which the build has made safe to put in an element. */
  readonly program: string;
  readonly builtIns: Files;
}

/** The built-ins' pictures are left out, since they would add half as much again. */
export function isBuiltInData(path: string): boolean {
  return path.startsWith('scenarios/') && !path.endsWith('.png');
}

export async function readOneFileParts(read: Reader): Promise<OneFileParts> {
  const { program, files } = await readBuild(read);
  return {
    program: new TextDecoder().decode(await read(program)),
    builtIns: await readAll(Object.keys(files).filter(isBuiltInData), read),
  };
}

/** How every such file with this title begins. */
export function oneFileStart(title: string): string {
  return `<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="generator" content="Ecotone">\n${titleTag(title)}\n`;
}

export function oneFile({ program, builtIns }: OneFileParts, publication: Publication): string {
  const { site, files } = contentsOf(publication);
  const carried = Object.fromEntries([...builtIns, ...files].map(([path, content]) => [path, toBase64(content)]));
  return `${oneFileStart(publication.title)}</head>
<body>
<p id="start-up" role="alert">${NOT_RUNNING}</p>
${siteTag({ ...site, files: carried })}
<script type="module" id="${PROGRAM_ELEMENT}">${program}</script>
</body>
</html>
`;
}
