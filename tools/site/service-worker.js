// offline.py puts Workbox and HASHES before this. A release takes over only when all of its files are stored.

const { core, precaching, routing } = workbox;

const NOT_STORED = `<!doctype html><meta name="viewport" content="width=device-width"><title>rummispec</title>
<link rel="icon" href="${registration.scope}assets/logo.svg">
<p lang="en">This page needs a network. The <a href="${registration.scope}">rules and the score sheet</a> do not.
<p lang="ko">이 페이지는 인터넷에 연결해야 볼 수 있습니다. <a href="${registration.scope}ko/">규칙과 점수표</a>는 지금도 쓸 수 있습니다.`;

// Workbox would download Pyodide again after the page has. The hashes make it safe to ask the browser's cache.
precaching.addPlugins([{ requestWillFetch: ({ request }) => new Request(request, { cache: "no-cache" }) }]);
precaching.precacheAndRoute(
  Object.entries(HASHES).map(([url, hash]) => ({ url, revision: hash, integrity: `sha256-${hash}` })),
  { ignoreURLParametersMatching: [/./] },
);

function notStored(url) {
  const folder = new URL(url);
  folder.pathname += "/";
  if (precaching.getCacheKeyForURL(new URL("index.html", folder).href)) return Response.redirect(folder);
  return new Response(NOT_STORED, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

routing.registerRoute(new routing.NavigationRoute(({ request }) => fetch(request).catch(() => notStored(request.url))));

skipWaiting();
core.clientsClaim();
