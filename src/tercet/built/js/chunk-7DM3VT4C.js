import{h as t,ia as n}from"./chunk-BA62HNTC.js";function d(c,e){let o=URL.createObjectURL(c);Object.assign(document.createElement("a"),{href:o,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(o),6e4),n(t("Downloaded {filename}.",{filename:e}))}export{d as a};
//# sourceMappingURL=chunk-7DM3VT4C.js.map
