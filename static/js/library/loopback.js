// Whether a link made from this page's address would open anywhere else.

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export const worksOnlyHere = () => LOOPBACK.test(location.hostname);
