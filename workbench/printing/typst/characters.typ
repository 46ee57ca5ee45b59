// Each character on a page of its own.
#import "style.typ": data, fonts
#set page(width: 30pt, height: 30pt, margin: 5pt)
#set text(font: fonts, dir: ltr)
#data.map(char => [#char]).join(pagebreak())
