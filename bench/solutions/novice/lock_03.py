def solution(key, lock):
    answer = False
    size = len(lock)
    hom = []    # 홈
    dolgi = []  # 돌기
    for i in range(size):
        for j in range(size):
            if lock[i][j]==0: hom.append((i,j))
    for i in range(len(key)):
        for j in range(len(key)):
            if key[i][j]==1: dolgi.append((i,j))

    for t in range(4):
        dolgi = [(c, len(key)-1-r) for r,c in dolgi]
        for p in range(-len(key)+1, size+1):
            for q in range(-len(key)+1, size+1):
                cnt = 0
                flag = True
                for r,c in dolgi:
                    nr = r+p
                    nc = c+q
                    if nr<size and nc<size:
                        if lock[nr][nc]==1:
                            flag = False
                            break
                        cnt+=1
                if flag and cnt==len(hom):
                    answer = True
    return answer
