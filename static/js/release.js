// The release that these scripts belong to. Every static file's address begins with its name.

export const RELEASE = new URL(import.meta.url).pathname.match(/^\/static\/(?<name>[^/]+)/).groups
  .name;

export const staticPath = (name) => `/static/${RELEASE}/${name}`;
