// One static page serves every path. All that it shows comes from the API.
export const ssr = false;
