export default {
  title: "Algorithms",
  url: "https://example.com",
  baseUrl: "/",
  trailingSlash: true,
  presets: [["classic", { docs: { routeBasePath: "/" }, blog: false }]],
  themeConfig: { navbar: { title: "Algorithms" } },
};
