// Each drawing on a page of its own size.
#import "style.typ": *
#import "items.typ": draw

#show: styled
#for cutting in data.cuttings {
  page(width: cutting.width * 1mm, height: cutting.height * 1mm, margin: 0mm, draw(cutting.items))
}
