import { grouped } from '../../../../engine/base/limits.ts';

/** The longest line that mail must pass on whole (RFC 5322), and the longest message that many chats take. */
const [MAIL_CHARACTERS, CHAT_CHARACTERS] = [998, 2000];

function adviceOnLength({ length }: string): string | undefined {
  const lengthIs = `It has ${grouped(length)} characters`;
  if (length > CHAT_CHARACTERS)
    return `${lengthIs}, which many chat and mail programs will cut short. A file is safer.`;
  return length > MAIL_CHARACTERS ? `${lengthIs}, which some mail programs will break into lines.` : undefined;
}

function adviceOnAddress({ protocol, hostname }: URL): string | undefined {
  if (protocol === 'file:' || /^(127\.[\d.]+|\[::1\]|(.*\.)?localhost)$/.test(hostname))
    return "Only this machine can reach this address. Others must put their own page's address before the #, or you can publish the world.";
  const isPrivate = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\.local$/.test(hostname);
  return isPrivate ? 'This address can be reached only from your own network.' : undefined;
}

/** What may keep a link from opening for whoever it is sent to. */
export function linkAdvice(link: string): string[] {
  return [adviceOnAddress(new URL(link)), adviceOnLength(link)].filter((advice) => advice !== undefined);
}
