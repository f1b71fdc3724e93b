import { type Experiment, openLesson, siteAddress } from "../kit/host.ts";

/** A lesson for a page that is not its own: the links in its text lead back to the site. */
export async function openForeignLesson(slug: string, language: string): Promise<Experiment> {
  const experiment = await openLesson(slug, language);
  const { blocks } = experiment.text;
  for (const [name, html] of Object.entries(blocks)) {
    blocks[name] = html.replace(/<a href="([\w-]+\.html)"/g, (_, page) => {
      const address = siteAddress(`${language}/${page}`);
      return address ? `<a target="_blank" rel="noopener" href="${address}"` : "<a";
    });
  }
  return experiment;
}
